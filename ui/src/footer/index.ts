export { Footer } from './footer';
export { FooterItem } from './footer-item';
