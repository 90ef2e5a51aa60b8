export { Footer } from './footer';
export { FooterItem, useShowsInFooter } from './footer-item';
