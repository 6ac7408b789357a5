export function ReviewPane() {
  return null;
}
