export * from './formats';
export { systemLanguage } from './system-language';
export { currentLanguage, onLanguageChange, setLanguage, t, translated, type StringKey } from './translate';
