import "./styles/base.css";

import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { queries } from "./api/queries";
import { loadLinkedCase } from "./case/linked";
import { signInFromAddress } from "./session/entry";
import { SignedIn } from "./session/session";
import { App } from "./shell/App";
import { restoreTheme } from "./shell/theme";

restoreTheme();
void loadLinkedCase(signInFromAddress());
addEventListener("hashchange", () => void signInFromAddress());

createRoot(document.getElementById("root") as HTMLElement).render(
  <QueryClientProvider client={queries}>
    <SignedIn>
      <App />
    </SignedIn>
  </QueryClientProvider>,
);
