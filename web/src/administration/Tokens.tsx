import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { api, everyItem, type Schema } from "../api/client";
import { useWrite } from "../api/queries";
import { useMe } from "../session/session";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/Dialog";
import { Await, Empty } from "../ui/states";
import { day, moment, words } from "../ui/words";
import styles from "./administration.module.css";
import { RoleList } from "./fields";
import { IssueToken } from "./IssueToken";
import { useSetting } from "./reads";
import { Section, Table } from "./Section";

type Token = Schema<"TokenView">;

export function Tokens() {
  return (
    <Section
      title="Tokens and sessions"
      lead="Everything that lets someone in. To issue a token, choose its holder under People and services."
    >
      <TokenList />
    </Section>
  );
}

export function YourTokens() {
  const me = useMe();
  const [isIssuing, setIssuing] = useState(false);
  return (
    <Section
      title="Your tokens"
      lead="For the pergamum command and for scripts. Each acts in your name, so revoke any that you do not know."
      action={
        <Button kind="primary" icon={Plus} onClick={() => setIssuing(true)}>
          Issue a token
        </Button>
      }
    >
      <TokenList holder={me.name} />
      {isIssuing && <IssueToken actor={me} onClose={() => setIssuing(false)} />}
    </Section>
  );
}

function TokenList({ holder }: { holder?: string }) {
  const [ended, setEnded] = useState(false);
  const [revoking, setRevoking] = useState<Token | null>(null);
  const tokens = useSetting(["tokens", holder, ended], () =>
    everyItem((cursor) => api.GET("/pp/tokens", { params: { query: { cursor, holder, ended } } })),
  );
  const columns = ["Token", ...(holder ? [] : ["Holder"]), "Limited to", "Issued", "Expires", ""];
  return (
    <>
      <label className="row">
        <input type="checkbox" checked={ended} onChange={() => setEnded(!ended)} />
        Show expired and revoked ones too
      </label>
      <Await query={tokens} what="the tokens">
        {(rows) =>
          rows.length ? (
            <Table columns={columns}>
              {rows.toReversed().map((one) => (
                <Row
                  key={one.token_id}
                  token={one}
                  own={!!holder}
                  revoke={() => setRevoking(one)}
                />
              ))}
            </Table>
          ) : (
            <Empty icon={KeyRound} title="No token" />
          )
        }
      </Await>
      {revoking && <Revoke token={revoking} onClose={() => setRevoking(null)} />}
    </>
  );
}

function Row({ token, own, revoke }: { token: Token; own: boolean; revoke: () => void }) {
  const { token_id, kind, roles, state, expires_at } = token;
  return (
    <tr>
      <th scope="row">
        {token.label ?? (kind === "session" ? "Browser session" : "Token")}{" "}
        {token.current && <Badge tone="blue">This one</Badge>}
        <p className={styles.second}>{token_id}</p>
      </th>
      {!own && <td>{token.holder}</td>}
      <td>
        <div className={styles.roles}>
          {token.read_only && <Badge tone="blue">Reading</Badge>}
          {roles && <RoleList roles={roles} />}
          {!roles && !token.read_only && <span className="muted">No limit</span>}
        </div>
      </td>
      <td>
        {day(token.issued_at)}
        {token.issued_by !== token.holder && <p className={styles.second}>by {token.issued_by}</p>}
      </td>
      <td>
        {state !== "valid" ? (
          <Badge>{words(state)}</Badge>
        ) : expires_at ? (
          moment(expires_at)
        ) : (
          "Never"
        )}
      </td>
      <td>
        {state === "valid" && (
          <Button small aria-label={`Revoke ${token_id}`} onClick={revoke}>
            Revoke
          </Button>
        )}
      </td>
    </tr>
  );
}

function Revoke({
  token: { token_id, holder, kind },
  onClose,
}: {
  token: Token;
  onClose: () => void;
}) {
  const revoke = useWrite(
    () => api.POST("/pp/tokens/{token_id}/revoke", { params: { path: { token_id } } }),
    { onSuccess: onClose },
  );
  return (
    <FormDialog
      title={`Revoke ${token_id}`}
      action="Revoke"
      danger
      busy={revoke.isPending}
      error={revoke.error}
      onSubmit={() => revoke.mutate()}
      onClose={onClose}
    >
      This {kind} of {holder} stops working now
      {kind === "token" && ", with every session that it opened"}.
    </FormDialog>
  );
}
