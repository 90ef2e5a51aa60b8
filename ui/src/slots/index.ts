export { PageFrame } from './page-frame';
export { addPage, CurrentPage } from './pages';
export { addSidebarButton } from './sidebar-buttons';
export { fillSlot, Slot } from './slots';
