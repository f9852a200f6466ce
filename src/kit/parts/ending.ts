export { confetti, figures, stars } from '../templates/end-card.js';
export { endStyles as styles } from '../templates/end-styles.js';
