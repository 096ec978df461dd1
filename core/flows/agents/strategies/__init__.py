"""The strategies by which an agent handles a request. All of them are built on `AgentRun`."""
