export { DesktopFeature } from './desktop-feature';
