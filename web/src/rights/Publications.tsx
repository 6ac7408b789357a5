import { Megaphone } from "lucide-react";
import { useState } from "react";
import { api, ifMatch } from "../api/client";
import { useSession } from "../session/session";
import { Button } from "../ui/Button";
import { Facts, Field } from "../ui/Field";
import { Notice } from "../ui/Notice";
import { Empty } from "../ui/states";
import { plain } from "../ui/words";
import { Countersigned } from "./Countersigned";
import { ReasonDialog } from "./ReasonDialog";
import { useRightsAuthority, type Standing } from "./standing";

export function Publications({ standing }: { standing: Standing }) {
  const { case_id, version, publications, publication_obstacles: obstacles } = standing;
  const [channel, setChannel] = useState<string>();
  const [{ may }, isAuthority] = [useSession(), useRightsAuthority()];
  const ask = isAuthority && obstacles.length === 0 && (
    <Button kind="primary" onClick={() => setChannel("")}>
      Ask for publication
    </Button>
  );
  return (
    <>
      {obstacles.length > 0 && (
        <Notice tone="amber">It may not be published: {plain(obstacles.join(", "))}.</Notice>
      )}
      {publications.length === 0 ? (
        <Empty icon={Megaphone} title="No publication is approved" action={ask}>
          Admission publishes nothing. That takes the right to public redistribution, and two
          people.
        </Empty>
      ) : (
        ask && <div>{ask}</div>
      )}
      {publications.toReversed().map(({ publication_id, ...one }) => (
        <Countersigned
          key={publication_id}
          id={publication_id}
          title="Publication"
          item={one}
          mayApprove={may("publish")}
          revoking="What was already passed on is not recalled."
          decide={(deed, reason) =>
            api.POST(`/pp/publications/{publication_id}/${deed}`, {
              params: { path: { publication_id } },
              headers: ifMatch(one.version),
              body: { reason },
            })
          }
        >
          <Facts rows={{ Channel: one.channel, "Credit to give": one.attribution }} />
        </Countersigned>
      ))}
      {channel !== undefined && (
        <ReasonDialog
          title="Ask for publication"
          action="Ask"
          onClose={() => setChannel(undefined)}
          write={(reason) =>
            api.POST("/pp/ingest-cases/{case_id}/publications", {
              params: { path: { case_id } },
              headers: ifMatch(version),
              body: { channel, reason },
            })
          }
        >
          <Field label="Channel" hint="Where it is to be published.">
            <input
              required
              maxLength={500}
              value={channel}
              onChange={({ target }) => setChannel(target.value)}
            />
          </Field>
        </ReasonDialog>
      )}
    </>
  );
}
