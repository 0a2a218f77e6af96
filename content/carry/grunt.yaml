playbook: Grunt
facts: {Rank: "", Months-in: ""}
