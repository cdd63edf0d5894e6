export { Answering } from "./Answering";
