import { Notice } from "../ui/Notice";

export const PurgeWarning = () => (
  <Notice tone="amber">
    Without storage, the source is purged for good after the retention policy’s grace period.
  </Notice>
);
