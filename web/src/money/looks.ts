// How the page presents each set of the engine's table.
import type { RealMoney } from "../engine/protocol";

interface SetLook {
  /** The coin by which it is known. */
  emblem: string;
  /** The coins on the first screen. */
  showcase: string[];
  /** Cheap coins that Tenpenny's labels can be stuck on, the usual one first. */
  labelled: [string, ...string[]];
  /** Where it is the first choice. Elsewhere that is the table's first set. */
  regions: string;
}

export const setLooks: Record<RealMoney, SetLook> = {
  us: { emblem: "25", showcase: ["10", "25", "1", "5"], labelled: ["1"], regions: "US" },
  uk: {
    emblem: "50",
    showcase: ["20", "100", "2", "50"],
    labelled: ["1", "2"],
    regions: "GB GG GI IM JE",
  },
  euro: {
    emblem: "100",
    showcase: ["20", "200", "5", "100"],
    labelled: ["5"],
    regions: "AD AT BE BG CY DE EE ES FI FR GR HR IE IT LT LU LV MC ME MT NL PT SI SK SM VA XK",
  },
};
