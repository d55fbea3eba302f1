// "whot-on-chain/abi": the entry contract's functions and events, and every error that can come back from them.
export { whotAbi } from "./generated/abi";
