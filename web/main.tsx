import { createRoot } from 'react-dom/client';
import { App } from './app/App.js';
import './styles/tokens.css';
import './styles/layout.css';
import './styles/controls.css';
import './styles/cards.css';
import './styles/views.css';

createRoot(document.getElementById('app') as HTMLElement).render(<App />);
