export default function init(): Promise<unknown>;
