/**
 * Where a player stands with a prize, as a campaign's server tells its widget.
 * - `available`: it is yet to be won.
 * - `won`: it can be claimed now.
 * - `enterable`, `entered`, `missed`: a `top` prize, for which the player may sign up, has, or did not place.
 * - `claimed`, `redeemed`: the player has its code, or has used it.
 * - `out-today`, `out-of-stock`, `expired`: it cannot be had today, or at all.
 */
export type PrizeState =
  | 'available'
  | 'won'
  | 'enterable'
  | 'entered'
  | 'missed'
  | 'claimed'
  | 'redeemed'
  | 'out-today'
  | 'out-of-stock'
  | 'expired';
