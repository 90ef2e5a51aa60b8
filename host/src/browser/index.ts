export { AppWindow } from './app-window';
export { describeWindow, showWindowFor } from './command-line';
export { openInBrowser } from './default-browser';
export { findBrowser, type Browser } from './find-browser';
export { releaseProfile, snapProfiles } from './profile';
export { showWindow } from './show-window';
