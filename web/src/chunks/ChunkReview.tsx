export function ChunkReview() {
  return null;
}
