import { createRoot } from 'react-dom/client';
import { App, startApp } from './app';
import { currentLanguage, onLanguageChange } from './strings';

startApp();
const container = document.getElementById('root');
if (container) {
  const root = createRoot(container);
  // Another language mounts the window anew, so that no component has to watch for it.
  const draw = () => root.render(<App key={currentLanguage()} />);
  onLanguageChange(draw);
  draw();
}
