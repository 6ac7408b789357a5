import { useQuery } from "@tanstack/react-query";
import { RefreshCw, Search, ShieldOff } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, reply, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useCase } from "../case/context";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { Dialog, DialogBody } from "../ui/Dialog";
import { Facts } from "../ui/Field";
import { Notice, Refused } from "../ui/Notice";
import { Await } from "../ui/states";
import { actorName, count, moment, plain, words } from "../ui/words";
import { RoleNeeded } from "../session/RoleNeeded";
import { WithdrawDialog } from "./WithdrawDialog";

const REBUILDERS = ["retrieval_curator", "hecate_operator", "platform_administrator"] as const;

/** How an admitted case is searched, and the rights that this rests on. */
export function CaseIndex() {
  const [shown, setShown] = useState<"index" | "withdraw" | null>(null);
  return (
    <>
      <Button kind="quiet" small icon={Search} onClick={() => setShown("index")}>
        Search and rights
      </Button>
      {shown && (
        <Dialog title="Search and rights" size="wide" onClose={() => setShown(null)}>
          <DialogBody>
            <Index />
            <Rights
              isWithdrawing={shown === "withdraw"}
              withdraw={(is) => setShown(is ? "withdraw" : "index")}
            />
          </DialogBody>
        </Dialog>
      )}
    </>
  );
}

function Index() {
  const { case_id } = useCase().case;
  const mayRebuild = REBUILDERS.some(useSession().holds);
  const index = useQuery({
    queryKey: ["case", case_id, "index"],
    queryFn: async () => {
      const params = { query: { case_id } };
      return (await reply(api.GET("/pp/retrieval-indexes", { params }))).items[0] as View;
    },
    refetchInterval: ({ state }) => (state.data?.rebuilding ? 2000 : false),
  });
  const rebuild = useWrite(() => api.POST("/pp/retrieval-indexes/rebuild", { body: { case_id } }));
  return (
    <Await query={index} what="the index">
      {(view) => (
        <section className="stack">
          <h3 className="overline">Search</h3>
          <Facts rows={facts(view)} />
          {view.rebuild_failure && (
            <Notice tone="red">The last rebuild failed: {view.rebuild_failure}</Notice>
          )}
          <Refused error={rebuild.error} />
          {view.entries > 0 || view.not_by_words.some((why) => why.includes("rebuild")) ? (
            <div className="row">
              <Button
                icon={RefreshCw}
                disabled={!mayRebuild}
                busy={rebuild.isPending || view.rebuilding}
                onClick={() => rebuild.mutate()}
              >
                {view.rebuilding ? "Rebuilding" : "Rebuild the index"}
              </Button>
              <span className="grow muted">{!mayRebuild && "That takes a retrieval curator."}</span>
              <Link href={`/search?document_id=${view.document_id}`}>Search this document</Link>
            </div>
          ) : null}
        </section>
      )}
    </Await>
  );
}

type View = Schema<"IndexView">;

function facts(view: View) {
  const not = (why: string[], stored: number, noun: string) =>
    why.length > 0 &&
    `No: ${plain(why.join(", "))}. Stored: ${stored ? count(stored, noun) : "nothing"}.`;
  return {
    "By words":
      not(view.not_by_words, view.entries, "chunk") || `Yes, ${count(view.entries, "chunk")}`,
    "By meaning":
      not(view.not_by_meaning, view.vectors, "vector") ||
      `Yes, ${count(view.vectors, "vector")} of ${view.embedding_profile}`,
  };
}

function Rights({
  isWithdrawing,
  withdraw,
}: {
  isWithdrawing: boolean;
  withdraw: (is: boolean) => void;
}) {
  const { case_id } = useCase().case;
  const mayWithdraw = useSession().holds("rights_curator");
  const params = { path: { case_id } };
  const rights = useQuery({
    queryKey: ["case", case_id, "withdrawals"],
    queryFn: () => reply(api.GET("/pp/ingest-cases/{case_id}/rights-withdrawals", { params })),
  });
  return (
    <Await query={rights} what="the rights">
      {(view) => (
        <section className="stack">
          <h3 className="overline">Rights</h3>
          <Facts
            rows={{
              Granted: view.granted.map(words).join(", ") || "Nothing",
              Withdrawn: view.withdrawn.length > 0 && (
                <ul>
                  {view.withdrawn.map(({ name, decided_by, recorded_at, rationale }) => (
                    <li key={name}>
                      <strong>{words(name)}</strong>, by {actorName(decided_by)} on{" "}
                      {moment(recorded_at)}: {rationale}
                    </li>
                  ))}
                </ul>
              ),
            }}
          />
          {view.granted.length === 0 ? null : mayWithdraw ? (
            <div>
              <Button icon={ShieldOff} onClick={() => withdraw(true)}>
                Withdraw rights…
              </Button>
            </div>
          ) : (
            <RoleNeeded role="rights_curator">A rights curator can withdraw a right.</RoleNeeded>
          )}
          {isWithdrawing && <WithdrawDialog rights={view} onClose={() => withdraw(false)} />}
        </section>
      )}
    </Await>
  );
}
