package report

import "reachgen/scanner/finding"

// The objects of SARIF 2.1.0, as far as the report uses them, with their keys in alphabetical order.

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Runs    []sarifRun `json:"runs"`
	Version string     `json:"version"`
}

type sarifRun struct {
	ColumnKind  string            `json:"columnKind"`
	Invocations []sarifInvocation `json:"invocations"`
	Results     list[sarifResult] `json:"results"`
	Tool        sarifTool         `json:"tool"`
}

type sarifInvocation struct {
	Successful    bool                    `json:"executionSuccessful"`
	Notifications list[sarifNotification] `json:"toolExecutionNotifications"`
}

type sarifNotification struct {
	Level   string       `json:"level"`
	Message sarifMessage `json:"message"`
}

type sarifMessage struct {
	Text string `json:"text"`
}

type sarifTool struct {
	Driver sarifDriver `json:"driver"`
}

type sarifDriver struct {
	Name    string          `json:"name"`
	Rules   list[sarifRule] `json:"rules"`
	Version string          `json:"version,omitzero"`
}

type sarifRule struct {
	FullDescription  sarifMessage `json:"fullDescription"`
	Help             sarifMessage `json:"help"`
	ID               finding.ID   `json:"id"`
	Properties       sarifTags    `json:"properties"`
	ShortDescription sarifMessage `json:"shortDescription"`
}

type sarifTags struct {
	Tags []string `json:"tags"`
}

type sarifResult struct {
	CodeFlows    []sarifCodeFlow   `json:"codeFlows,omitzero"`
	Level        string            `json:"level"`
	Locations    []sarifLocation   `json:"locations"`
	Message      sarifMessage      `json:"message"`
	Fingerprints sarifFingerprints `json:"partialFingerprints"`
	Properties   sarifProperties   `json:"properties"`
	RuleID       finding.ID        `json:"ruleId"`
	RuleIndex    int               `json:"ruleIndex"`
	// SARIF wants this key on every result or on none.
	Suppressions []sarifSuppression `json:"suppressions"`
}

// sarifFingerprints has a version in its key, so that a later recipe can stand beside this one.
type sarifFingerprints struct {
	V1 string `json:"reachgen/v1"`
}

type sarifProperties struct {
	Entries list[jsonEntry] `json:"entries"`
	Snippet string          `json:"snippet,omitzero"`
	Subject string          `json:"subject"`
}

type sarifSuppression struct {
	Justification string `json:"justification"`
	Kind          string `json:"kind"`
	Status        string `json:"status"`
}

type sarifCodeFlow struct {
	ThreadFlows []sarifThreadFlow `json:"threadFlows"`
}

type sarifThreadFlow struct {
	Locations list[sarifStep] `json:"locations"`
}

type sarifStep struct {
	Location sarifLocation `json:"location"`
}

type sarifLocation struct {
	Logical  []sarifLogical `json:"logicalLocations,omitzero"`
	Message  *sarifMessage  `json:"message,omitzero"`
	Physical sarifPhysical  `json:"physicalLocation"`
}

type sarifLogical struct {
	Name string `json:"fullyQualifiedName"`
	Kind string `json:"kind"`
}

type sarifPhysical struct {
	Artifact sarifArtifact `json:"artifactLocation"`
	Region   sarifRegion   `json:"region,omitzero"`
}

type sarifArtifact struct {
	URI  string `json:"uri"`
	Base string `json:"uriBaseId,omitzero"`
}

type sarifRegion struct {
	Column int `json:"startColumn,omitzero"`
	Line   int `json:"startLine"`
}
