import { createRoot } from 'react-dom/client';
import { App } from './app/App.js';
import { sharedWorker } from './calculator/client.js';
import '@fontsource-variable/inter/wght.css';
import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/overlays.css';
import './ui/data.css';
import './app/frame.css';
import './page/page.css';
import './poker/poker.css';

// Evaluating the modules is a long enough task by itself.
setTimeout(() => {
  sharedWorker.warmUp();
  createRoot(document.getElementById('app') as HTMLElement).render(<App />);
});
