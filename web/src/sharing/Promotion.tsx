import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useCase } from "../case/context";
import { RoleNeeded } from "../session/RoleNeeded";
import { useSession } from "../session/session";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Facts, Field } from "../ui/Field";
import { Notice, Refused } from "../ui/Notice";
import { Await } from "../ui/states";
import { actorName, day, moment, plain, shortDigest, words } from "../ui/words";

const APPROVER = "knowledge_governance_approver";

export function Promotion({ onClose }: { onClose: () => void }) {
  const { case_id } = useCase().case;
  const state = useQuery({
    queryKey: ["case", case_id, "promotions"],
    queryFn: () =>
      reply(api.GET("/pp/ingest-cases/{case_id}/promotions", { params: { path: { case_id } } })),
  });
  return (
    <Dialog title="Promotion to global" onClose={onClose}>
      <DialogBody>
        <Await query={state} what="the promotions">
          {(found) => (found.origin ? <Origin origin={found.origin} /> : <Progress {...found} />)}
        </Await>
      </DialogBody>
    </Dialog>
  );
}

function Origin({ origin }: { origin: Schema<"OriginView"> }) {
  return (
    <Facts
      rows={{
        "Promoted from": `${origin.origin_case} of ${origin.origin_scope}`,
        "Admitted there": origin.origin_admission,
        "Asked by": origin.requested_by,
        "Approved by": origin.approved_by,
        "Rights holder": origin.rights_holder,
        Attribution: origin.attribution,
        "Their rights end": origin.rights_valid_until && day(origin.rights_valid_until),
        Digest: shortDigest(origin.source_digest),
      }}
    />
  );
}

function Progress({ obstacles, promotions }: Schema<"Promotions">) {
  const last = promotions.at(-1);
  const isDone = last?.outcome === "approved";
  const waiting = last && !last.outcome ? last : undefined;
  return (
    <>
      <p>
        Two approvers release the source to the global scope, which reviews it as a case of its own
        before every tenant can search it. Nothing else of this case leaves.
      </p>
      {promotions.map((one) => (
        <Facts
          key={one.promotion_id}
          rows={{
            [one.promotion_id]: (
              <Badge tone={!one.outcome ? "amber" : one.outcome === "approved" ? "green" : "grey"}>
                {words(one.outcome ?? "waiting for a second person")}
              </Badge>
            ),
            Asked: `${actorName(one.requested_by)}, ${moment(one.requested_at)}: ${one.reason ?? ""}`,
            Decided: one.decided_by && `${actorName(one.decided_by)}: ${one.decision_reason ?? ""}`,
            "Global case": one.global_case_id,
          }}
        />
      ))}
      {!isDone && obstacles.length > 0 && (
        <Notice tone="amber">It cannot be promoted: {plain(obstacles.join("; "))}.</Notice>
      )}
      {!isDone && (waiting || !obstacles.length) && (
        <Deeds key={promotions.length} waiting={waiting} barred={obstacles.length > 0} />
      )}
    </>
  );
}

function Deeds({ waiting, barred }: { waiting?: Schema<"PromotionView">; barred: boolean }) {
  const { me, may } = useSession();
  const { case_id } = useCase().case;
  const [reason, setReason] = useState("");
  const write = useWrite((deed: "ask" | "approve" | "decline") => {
    const path = { case_id, promotion_id: waiting?.promotion_id ?? "" };
    const call = { params: { path }, body: { reason } };
    return deed === "ask"
      ? api.POST("/pp/ingest-cases/{case_id}/promotions", call)
      : api.POST(`/pp/promotions/{promotion_id}/${deed}`, call);
  });
  const isOwn = waiting?.requested_by === me.name;
  const someoneElse = (
    <RoleNeeded role={APPROVER} except={waiting && [waiting.requested_by]}>
      This takes {waiting ? "another" : "a"} governance approver.
    </RoleNeeded>
  );
  if (!may("promote")) return someoneElse;
  const button = (deed: Parameters<typeof write.mutate>[0], label: string) => (
    <Button
      kind={deed === "decline" ? "plain" : "primary"}
      disabled={!reason.trim()}
      busy={write.isPending && write.variables === deed}
      onClick={() => write.mutate(deed)}
    >
      {label}
    </Button>
  );
  return (
    <>
      {isOwn && someoneElse}
      <Field label="Reason">
        <textarea value={reason} onChange={({ target }) => setReason(target.value)} />
      </Field>
      <Refused error={write.error} />
      <div className="row">
        {!waiting && button("ask", "Ask for promotion")}
        {waiting && !isOwn && !barred && button("approve", "Approve")}
        {waiting && button("decline", isOwn ? "Take the request back" : "Decline")}
      </div>
    </>
  );
}
