import { useMutation } from "@tanstack/react-query";
import { Copy, KeyRound, Lock } from "lucide-react";
import { api, reply } from "../api/client";
import { credentials } from "../session/credentials";
import { signInWithToken } from "../session/entry";
import { Button } from "../ui/Button";
import { copy } from "../ui/clipboard";
import { Refused } from "../ui/Notice";
import { Empty } from "../ui/states";
import styles from "./memory.module.css";

/** For a caller whose token does not open a memory. */
export function Locked({ why }: { why: string }) {
  const claim = useMutation({ mutationFn: () => reply(api.POST("/pp/gator/key")), gcTime: 0 });
  if (claim.data?.token) return <Claimed token={claim.data.token} />;
  if (credentials.getState().actingAs) {
    const back = () => credentials.setState({ actingAs: null });
    return (
      <Empty
        icon={Lock}
        title="A memory opens only to its owner"
        action={<Button onClick={back}>Switch back to yourself</Button>}
      >
        {why}
      </Empty>
    );
  }
  return (
    <Empty
      icon={KeyRound}
      title="Your memory needs a key of its own"
      action={
        <>
          <Button kind="primary" busy={claim.isPending} onClick={() => claim.mutate()}>
            Get my key
          </Button>
          <Refused error={claim.error} />
        </>
      }
    >
      <div className="stack">
        <p>{why}</p>
        <p>A key is a token that only you have seen. You can get one once, so keep it safe.</p>
      </div>
    </Empty>
  );
}

function Claimed({ token }: { token: string }) {
  return (
    <Empty icon={KeyRound} title="Keep this key: it is shown only now">
      <div className="stack">
        <p>Sign in with it from now on. Your other token still works, except for your memory.</p>
        <div className="row">
          <input className={`grow ${styles.key}`} aria-label="Your key" readOnly value={token} />
          <Button icon={Copy} onClick={() => copy(token, "The key is copied.")}>
            Copy
          </Button>
        </div>
        <Button kind="primary" onClick={() => void signInWithToken(token)}>
          I have kept it: open my memory
        </Button>
      </div>
    </Empty>
  );
}
