playbook: Clerk
stats: {Wit: +2}
