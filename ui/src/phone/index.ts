export { installPhone } from './install';
export { Phone } from './phone';
