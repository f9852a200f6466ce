/** Names the one thing that a widget asks of its game outside the public contract. Each script has its own copy of the kit. */
export const CAN_PICK = Symbol.for('arcade-elements can-pick');
