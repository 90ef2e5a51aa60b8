export { ControlFeature } from './control-feature';
export { Controls } from './controls';
export { ECHO_TIMEOUT_MS } from './key-steps';
export { HANDS_OFF_MS, Keyboard, type Look } from './keyboard';
export { Notes } from './notes';
export { Orders, type Fate } from './orders';
