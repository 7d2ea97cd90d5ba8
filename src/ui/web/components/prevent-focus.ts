/** For `onMouseDown`: a click does not move the focus to the button, so that Space still goes to the game. */
export function preventFocus(event: Event): void {
  event.preventDefault();
}
