export { ProjectOperations } from './project-operations';
export { Projects, projectsMigration } from './projects';
export { layoutOf, type Layout } from './repository-layout';
