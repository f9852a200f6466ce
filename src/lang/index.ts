export { addLanguage, type Pack } from '../kit/text/languages.js';
