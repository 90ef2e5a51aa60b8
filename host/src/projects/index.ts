export { ProjectOperations } from './project-operations';
export { Projects, projectsMigration } from './projects';
