import type { TeamEdit } from "@quiniela/domain";

const DYES = {
  black: "#16181d",
  garnet: "#7a1538",
  green: "#0f8a4a",
  navy: "#123a8c",
  orange: "#f07818",
  purple: "#5b2a86",
  red: "#d91e2a",
  sky: "#7cb9ec",
  white: "#ffffff",
  yellow: "#ffd400",
};

type Dye = keyof typeof DYES;

function club(shortName: string, code: string, first: Dye, second: Dye): Omit<TeamEdit, "country"> {
  return { shortName, code, colours: [DYES[first], DYES[second]] };
}

/** Invented clubs by name, strongest first. Some names are as long as real ones get. */
export const CLUB_FACTS = {
  "Real Valdoria": club("Valdoria", "VAL", "white", "purple"),
  "Northbridge City": club("Northbridge", "NOR", "sky", "white"),
  "FC Montclar": club("Montclar", "MON", "navy", "garnet"),
  "Rheinfeld 04": club("Rheinfeld", "RHE", "red", "white"),
  "Olympique de Valmer": club("Valmer", "VLM", "white", "sky"),
  "Internazionale Lagosca": club("Lagosca", "LAG", "navy", "black"),
  "Kingsmoor United": club("Kingsmoor", "KIN", "red", "black"),
  "Club Atlético de Sierrablanca": club("Sierrablanca", "SIE", "red", "navy"),
  "Borussia Altenwald": club("Altenwald", "ALT", "yellow", "black"),
  "AC Torrevento": club("Torrevento", "TOR", "garnet", "white"),
  "Sporting Miradouro": club("Miradouro", "MIR", "green", "white"),
  "Ashford Rovers": club("Ashford", "ASH", "navy", "white"),
  "Vitesse Zandhaven": club("Zandhaven", "ZAN", "orange", "black"),
  "Unió Esportiva Port de Llum": club("Port de Llum", "PDL", "sky", "navy"),
  "Stella Rossa": club("Stella Rossa", "STE", "white", "red"),
  "Dynamo Zarevo": club("Zarevo", "ZAR", "white", "navy"),
  "Racing Belcourt": club("Belcourt", "BEL", "navy", "red"),
  "Eintracht Hohenstein": club("Hohenstein", "HOH", "black", "white"),
  "Académica do Faro Velho": club("Faro Velho", "FAR", "orange", "white"),
  "Glenmuir Thistle": club("Glenmuir", "GLE", "green", "yellow"),
  "Union Saint-Aubert": club("Saint-Aubert", "AUB", "yellow", "navy"),
  "Slavia Korvany": club("Korvany", "KOR", "red", "yellow"),
  "Fjordvik/Lyn": club("Fjordvik", "FJO", "sky", "black"),
  Panathlitikos: club("Panathlitikos", "PAN", "green", "black"),
  "Karasu Spor": club("Karasu", "KAR", "garnet", "yellow"),
  "Grasshoppers Seeburg": club("Seeburg", "SEE", "sky", "yellow"),
  "Sturm Eisental": club("Eisental", "EIS", "black", "green"),
  "Lokomotiva Drava": club("Drava", "DRA", "purple", "yellow"),
  "Hvidstrand BK": club("Hvidstrand", "HVI", "white", "green"),
  "Partizan Belica": club("Belica", "BLC", "black", "red"),
  "Wisła Jasnogród": club("Jasnogród", "JAS", "white", "garnet"),
  "Ferrovia Tirrena": club("Tirrena", "TIR", "purple", "white"),
  "Malmvik FF": club("Malmvik", "MAL", "sky", "garnet"),
  "Rapid Câmpeni": club("Câmpeni", "CAM", "garnet", "navy"),
  "Apollon Thalassa": club("Thalassa", "THA", "navy", "yellow"),
  "Tulpar Aksai": club("Aksai", "AKS", "orange", "navy"),
};

export const CLUBS: readonly string[] = Object.keys(CLUB_FACTS);
