export { PageFrame } from './page-frame';
export { addPage, CurrentPage } from './pages';
export { fillSlot, Slot } from './slots';
