import { create } from "zustand";
import { persist } from "zustand/middleware";
import type { BoxKind } from "./pages/Boxes";

interface Preferences {
  thumbnails: boolean;
  outlined: BoxKind[];
}

export const usePreferences = create<Preferences>()(
  persist((): Preferences => ({ thumbnails: innerWidth >= 1700, outlined: [] }), {
    name: "pergamum.source",
  }),
);
