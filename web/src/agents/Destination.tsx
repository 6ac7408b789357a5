import { useState } from "react";
import { api, ifMatch, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { GOVERNANCE, Needs, useAuthority, type Demand } from "../review/authority";
import { Reason } from "../review/forms/fields";
import { useCasePath } from "../review/queries";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Facts } from "../ui/Field";
import { Refused } from "../ui/Notice";
import { actorName, plain, words } from "../ui/words";
import styles from "./agents.module.css";

export const EXTERNAL = "/pp/ingest-cases/{case_id}/external-processing";
const APPROVERS: Demand["roles"] = ["rights_curator", GOVERNANCE];
const NEEDED = 2;

export function Destination(props: Schema<"DestinationView"> & { version: number }) {
  const { destination, uses, approved_by, obstacles, version } = props;
  const [params, lacks, [rationale, setRationale]] = [useCasePath(), useAuthority(), useState("")];
  const write = useWrite(
    (deed: "approve" | "revoke") =>
      api.POST(`${EXTERNAL}/${deed}`, {
        params,
        headers: ifMatch(version),
        body: { destination, rationale },
      }),
    { onSuccess: () => setRationale("") },
  );
  const approval = { roles: APPROVERS, barred: approved_by };
  const wanted = approved_by.length < NEEDED;
  const mayApprove = wanted && !lacks(approval);
  const mayRevoke = approved_by.length > 0 && !lacks({ roles: APPROVERS });
  return (
    <form
      className={styles.destination}
      aria-label={destination}
      onSubmit={(event) => {
        event.preventDefault();
        const pressed = (event.nativeEvent as SubmitEvent).submitter?.getAttribute("value");
        if (!write.isPending) write.mutate(pressed === "revoke" ? "revoke" : "approve");
      }}
    >
      <div className="row">
        <h3 className="grow">{destination}</h3>
        <Badge tone={obstacles.length ? "grey" : "green"}>
          {obstacles.length ? "Nothing is sent" : "Text may be sent"}
        </Badge>
      </div>
      <Facts
        rows={{
          "Used for": uses.map(words).join(", "),
          "Approved by": approved_by.map(actorName).join(" and ") || "Nobody",
          "Held back because": plain(obstacles.join("; ")),
        }}
      />
      {wanted && <Needs demand={approval} />}
      {(mayApprove || mayRevoke) && (
        <>
          <Reason value={rationale} onChange={setRationale} />
          <Refused error={write.error} />
          <div className="row">
            {mayApprove && (
              <Button type="submit" kind="primary" value="approve" busy={write.isPending}>
                Approve sending
              </Button>
            )}
            {mayRevoke && (
              <Button type="submit" value="revoke" busy={write.isPending}>
                Revoke
              </Button>
            )}
          </div>
        </>
      )}
    </form>
  );
}
