import { Notice } from "../ui/Notice";
import { plain } from "../ui/words";
import { useStanding } from "./standing";

const MATCHES = {
  fetched_url: "the URL that it was fetched from",
  publisher: "its publisher",
  stated_url: "a URL that the submitter gave and nobody checked",
};
const PROOFS = { fetch: "it was fetched from there", signature: "the repository signed the file" };

/** What the proposed terms rest on, besides the source's own notices. */
export function Ground() {
  const ground = useStanding().data?.ground;
  if (!ground) return null;
  return (
    <>
      {ground.receipt_id && ground.proof && (
        <Notice tone="green">
          The standing grant of {ground.repository_id} accepted these rights, as{" "}
          {PROOFS[ground.proof]}. Receipt {ground.receipt_id}.
        </Notice>
      )}
      {ground.doubts.length > 0 && (
        <Notice tone="amber">No standing grant applied: {plain(ground.doubts.join("; "))}.</Notice>
      )}
      {ground.matched_by && (
        <Notice>
          The Publisher Profile {ground.publisher_profile}, version{" "}
          {ground.publisher_profile_version}, matches {MATCHES[ground.matched_by]}. It only fills in
          the proposal, and grants nothing.
        </Notice>
      )}
    </>
  );
}
