export { addProject, closeProject, reopenProject } from './project-commands';
