export { FileOperations } from './file-operations';
