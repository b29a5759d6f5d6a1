// Below these, the sd is itself too uncertain for the interval to be relied on.
export const FEW_SESSIONS = 30;
export const FEW_TOURNAMENTS = 500;
