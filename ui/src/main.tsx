import { createRoot } from 'react-dom/client';
import { App, startApp } from './app';

startApp();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
