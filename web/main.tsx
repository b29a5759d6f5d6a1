import { createRoot } from 'react-dom/client';
import { App } from './app/App.js';
import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/frame.css';
import './styles/navigation.css';
import './styles/calculator.css';
import './styles/buttons.css';
import './styles/fields.css';
import './styles/folds.css';
import './styles/file-drop.css';
import './styles/cards.css';
import './styles/panels.css';
import './styles/tables.css';
import './styles/heat.css';
import './styles/bars.css';

createRoot(document.getElementById('app') as HTMLElement).render(<App />);
