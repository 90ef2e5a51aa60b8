export { CodeLine, type Stretch } from './code-line';
export { CodeView } from './code-view';
export { useTokens, type Source } from './use-tokens';
export { visible } from './visible';
