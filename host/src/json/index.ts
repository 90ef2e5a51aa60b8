export { JsonDocument, valueOf } from './json-document';
