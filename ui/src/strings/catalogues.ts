import type { Language } from '@belay/sdk';
import { en } from './en';
import { ptBR } from './pt-BR';
import { zhCN } from './zh-CN';

export type Catalogue = Readonly<Record<string, string>>;

export const catalogues: Record<Language, Catalogue> = { en, 'pt-BR': ptBR, 'zh-CN': zhCN };
