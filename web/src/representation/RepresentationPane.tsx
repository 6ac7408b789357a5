export function RepresentationPane() {
  return null;
}
