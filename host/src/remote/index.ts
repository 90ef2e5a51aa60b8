export { RemoteOperations } from './remote-operations';
