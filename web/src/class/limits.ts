/** As the engine has them, so that the page can say so before they are passed. */
export const limits = { tasks: 20, coins: 40, title: 60, name: 40, pupils: 1000 };
