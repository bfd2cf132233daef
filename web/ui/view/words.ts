/** The box's own words, as opposed to the story's. */
export const words = {
  conversation: 'Conversation',
  responses: 'Responses',
  continue: 'Continue',
  exit: 'Exit conversation',
  dismiss: 'Dismiss',
};
