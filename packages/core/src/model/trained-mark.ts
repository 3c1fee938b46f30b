/** The chat template of a model that Gerbil has trained starts with this. It writes `hermes` calls, and is a judge. */
export const trainedMark = "{#- gerbil: judge 1 -#}";
