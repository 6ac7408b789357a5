export function useLive(): boolean {
  return true;
}
