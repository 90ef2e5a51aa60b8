import { toolTexts, type ToolTexts } from '../agent-text';
import { errandTools } from './errand-tools';
import { folderTools } from './folder-tools';
import { sessionTools, type OpenableProviders } from './session-tools';
import type { Tool } from './tool';

type ToolName = keyof ToolTexts['tools'];

export const TOOL_NAMES = Object.keys(toolTexts.en.tools) as ToolName[];

export const toolsFor = (providers: OpenableProviders, texts: ToolTexts): Record<ToolName, Tool> => ({
  ...sessionTools(providers, texts),
  ...errandTools(texts),
  ...folderTools(texts),
});
